// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<21xbf16>) -> (tensor<21xbf16> {jax.result_info = "result[0]"}, tensor<21xbf16> {jax.result_info = "result[1]"}, tensor<21xbf16> {jax.result_info = "result[2]"}) {
    %cst = stablehlo.constant dense<2.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<21xbf16>
    %1 = stablehlo.divide %arg0, %0 : tensor<21xbf16>
    %2 = call @round(%1) : (tensor<21xbf16>) -> tensor<21xbf16>
    %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<bf16>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<21xbf16>
    %4 = stablehlo.divide %arg0, %3 : tensor<21xbf16>
    %5 = call @trunc(%4) : (tensor<21xbf16>) -> tensor<21xbf16>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<bf16>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<21xbf16>
    %7 = stablehlo.divide %arg0, %6 : tensor<21xbf16>
    %8 = stablehlo.ceil %7 : tensor<21xbf16>
    return %2, %5, %8 : tensor<21xbf16>, tensor<21xbf16>, tensor<21xbf16>
  }
  func.func private @round(%arg0: tensor<21xbf16>) -> tensor<21xbf16> {
    %0 = stablehlo.round_nearest_even %arg0 : tensor<21xbf16>
    return %0 : tensor<21xbf16>
  }
  func.func private @trunc(%arg0: tensor<21xbf16>) -> tensor<21xbf16> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<21xbf16>
    %1 = stablehlo.compare LT, %arg0, %0, FLOAT : (tensor<21xbf16>, tensor<21xbf16>) -> tensor<21xi1>
    %2 = stablehlo.ceil %arg0 : tensor<21xbf16>
    %3 = stablehlo.floor %arg0 : tensor<21xbf16>
    %4 = call @_where(%1, %2, %3) : (tensor<21xi1>, tensor<21xbf16>, tensor<21xbf16>) -> tensor<21xbf16>
    return %4 : tensor<21xbf16>
  }
  func.func private @_where(%arg0: tensor<21xi1>, %arg1: tensor<21xbf16>, %arg2: tensor<21xbf16>) -> tensor<21xbf16> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<21xi1>, tensor<21xbf16>
    return %0 : tensor<21xbf16>
  }
}
