// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<21xf32>) -> (tensor<21xf32> {jax.result_info = "result[0]"}, tensor<21xf32> {jax.result_info = "result[1]"}, tensor<21xf32> {jax.result_info = "result[2]"}) {
    %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<21xf32>
    %1 = stablehlo.divide %arg0, %0 : tensor<21xf32>
    %2 = call @round(%1) : (tensor<21xf32>) -> tensor<21xf32>
    %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<21xf32>
    %4 = stablehlo.divide %arg0, %3 : tensor<21xf32>
    %5 = call @trunc(%4) : (tensor<21xf32>) -> tensor<21xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<21xf32>
    %7 = stablehlo.divide %arg0, %6 : tensor<21xf32>
    %8 = stablehlo.ceil %7 : tensor<21xf32>
    return %2, %5, %8 : tensor<21xf32>, tensor<21xf32>, tensor<21xf32>
  }
  func.func private @round(%arg0: tensor<21xf32>) -> tensor<21xf32> {
    %0 = stablehlo.round_nearest_even %arg0 : tensor<21xf32>
    return %0 : tensor<21xf32>
  }
  func.func private @trunc(%arg0: tensor<21xf32>) -> tensor<21xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<21xf32>
    %1 = stablehlo.compare LT, %arg0, %0, FLOAT : (tensor<21xf32>, tensor<21xf32>) -> tensor<21xi1>
    %2 = stablehlo.ceil %arg0 : tensor<21xf32>
    %3 = stablehlo.floor %arg0 : tensor<21xf32>
    %4 = call @_where(%1, %2, %3) : (tensor<21xi1>, tensor<21xf32>, tensor<21xf32>) -> tensor<21xf32>
    return %4 : tensor<21xf32>
  }
  func.func private @_where(%arg0: tensor<21xi1>, %arg1: tensor<21xf32>, %arg2: tensor<21xf32>) -> tensor<21xf32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<21xi1>, tensor<21xf32>
    return %0 : tensor<21xf32>
  }
}
