// input x: normal 0 9
// input y: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<17xf32>, %arg1: tensor<17xf32>) -> (tensor<17xf32> {jax.result_info = "result"}) {
    %0 = call @hypot(%arg0, %arg1) : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xf32>
    return %0 : tensor<17xf32>
  }
  func.func private @hypot(%arg0: tensor<17xf32>, %arg1: tensor<17xf32>) -> tensor<17xf32> {
    %0 = stablehlo.abs %arg0 : tensor<17xf32>
    %1 = stablehlo.abs %arg1 : tensor<17xf32>
    %cst = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %3 = stablehlo.compare EQ, %0, %2, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %cst_0 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %5 = stablehlo.compare EQ, %1, %4, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %6 = stablehlo.or %3, %5 : tensor<17xi1>
    %7 = stablehlo.maximum %0, %1 : tensor<17xf32>
    %8 = stablehlo.minimum %0, %1 : tensor<17xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %10 = stablehlo.compare EQ, %7, %9, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %12 = stablehlo.compare EQ, %7, %11, FLOAT : (tensor<17xf32>, tensor<17xf32>) -> tensor<17xi1>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %14 = call @_where(%12, %13, %7) : (tensor<17xi1>, tensor<17xf32>, tensor<17xf32>) -> tensor<17xf32>
    %15 = stablehlo.divide %8, %14 : tensor<17xf32>
    %16 = chlo.square %15 : tensor<17xf32> -> tensor<17xf32>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %18 = stablehlo.add %17, %16 : tensor<17xf32>
    %19 = stablehlo.sqrt %18 : tensor<17xf32>
    %20 = stablehlo.multiply %7, %19 : tensor<17xf32>
    %21 = call @_where(%10, %7, %20) : (tensor<17xi1>, tensor<17xf32>, tensor<17xf32>) -> tensor<17xf32>
    %cst_5 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %22 = call @_where_0(%6, %cst_5, %21) : (tensor<17xi1>, tensor<f32>, tensor<17xf32>) -> tensor<17xf32>
    return %22 : tensor<17xf32>
  }
  func.func private @_where(%arg0: tensor<17xi1>, %arg1: tensor<17xf32>, %arg2: tensor<17xf32>) -> tensor<17xf32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<17xi1>, tensor<17xf32>
    return %0 : tensor<17xf32>
  }
  func.func private @_where_0(%arg0: tensor<17xi1>, %arg1: tensor<f32>, %arg2: tensor<17xf32>) -> tensor<17xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %1 = stablehlo.select %arg0, %0, %arg2 : tensor<17xi1>, tensor<17xf32>
    return %1 : tensor<17xf32>
  }
}
