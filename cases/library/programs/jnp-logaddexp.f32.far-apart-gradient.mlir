// input cotangent: normal 0 1
// input x: normal 0 9
// input y: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<17xf32>, %arg1: tensor<17xf32>, %arg2: tensor<17xf32>) -> (tensor<17xf32> {jax.result_info = "result[0]"}, tensor<17xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.maximum %arg1, %arg2 : tensor<17xf32>
    %1 = stablehlo.subtract %arg1, %arg2 : tensor<17xf32>
    %2 = stablehlo.compare NE, %1, %1, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %3 = stablehlo.add %arg1, %arg2 : tensor<17xf32>
    %4 = stablehlo.abs %1 : tensor<17xf32>
    %5 = stablehlo.negate %4 : tensor<17xf32>
    %6 = stablehlo.exponential %5 : tensor<17xf32>
    %7 = stablehlo.log_plus_one %6 : tensor<17xf32>
    %8 = stablehlo.add %0, %7 : tensor<17xf32>
    %9 = stablehlo.select %2, %3, %8 : tensor<17xi1>, tensor<17xf32>
    %cst = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %11 = stablehlo.compare EQ, %arg1, %10, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %13 = stablehlo.select %11, %12, %arg1 : tensor<17xi1>, tensor<17xf32>
    %cst_1 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %15 = stablehlo.compare EQ, %9, %14, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %17 = stablehlo.select %15, %16, %9 : tensor<17xi1>, tensor<17xf32>
    %18 = stablehlo.subtract %13, %17 : tensor<17xf32>
    %19 = stablehlo.exponential %18 : tensor<17xf32>
    %cst_3 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %21 = stablehlo.compare EQ, %arg2, %20, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %23 = stablehlo.select %21, %22, %arg2 : tensor<17xi1>, tensor<17xf32>
    %cst_5 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %25 = stablehlo.compare EQ, %9, %24, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %26 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %27 = stablehlo.select %25, %26, %9 : tensor<17xi1>, tensor<17xf32>
    %28 = stablehlo.subtract %23, %27 : tensor<17xf32>
    %29 = stablehlo.exponential %28 : tensor<17xf32>
    %30 = stablehlo.multiply %arg0, %29 : tensor<17xf32>
    %31 = stablehlo.multiply %arg0, %19 : tensor<17xf32>
    return %31, %30 : tensor<17xf32>, tensor<17xf32>
  }
}
