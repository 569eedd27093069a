// input x: whole -2 2
// input p: uniform 0.05 0.95
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>, %arg1: tensor<13xf32>) -> (tensor<13xf32> {jax.result_info = "result[0]"}, tensor<13xf32> {jax.result_info = "result[1]"}, tensor<13xf32> {jax.result_info = "result[2]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %1 = stablehlo.compare NE, %arg0, %0, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %2 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %3 = stablehlo.or %1, %2 : tensor<13xi1>
    %4 = stablehlo.log %arg1 : tensor<13xf32>
    %5 = stablehlo.multiply %arg0, %4 : tensor<13xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %7 = call @_where(%3, %5, %6) : (tensor<13xi1>, tensor<13xf32>, tensor<13xf32>) -> tensor<13xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %9 = stablehlo.compare NE, %arg0, %8, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %10 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %11 = stablehlo.or %9, %10 : tensor<13xi1>
    %12 = stablehlo.log_plus_one %arg1 : tensor<13xf32>
    %13 = stablehlo.multiply %arg0, %12 : tensor<13xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %15 = call @_where(%11, %13, %14) : (tensor<13xi1>, tensor<13xf32>, tensor<13xf32>) -> tensor<13xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %17 = stablehlo.compare LT, %arg1, %16, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %20 = stablehlo.compare NE, %arg1, %19, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %21 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %22 = stablehlo.or %20, %21 : tensor<13xi1>
    %23 = stablehlo.log %arg1 : tensor<13xf32>
    %24 = stablehlo.multiply %arg1, %23 : tensor<13xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %26 = call @_where(%22, %24, %25) : (tensor<13xi1>, tensor<13xf32>, tensor<13xf32>) -> tensor<13xf32>
    %27 = stablehlo.negate %26 : tensor<13xf32>
    %28 = stablehlo.select %17, %18, %27 : tensor<13xi1>, tensor<13xf32>
    return %7, %15, %28 : tensor<13xf32>, tensor<13xf32>, tensor<13xf32>
  }
  func.func private @_where(%arg0: tensor<13xi1>, %arg1: tensor<13xf32>, %arg2: tensor<13xf32>) -> tensor<13xf32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<13xi1>, tensor<13xf32>
    return %0 : tensor<13xf32>
  }
}
