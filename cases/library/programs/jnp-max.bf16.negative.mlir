// input x: whole -99 -1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x7xbf16>) -> (tensor<7xbf16> {jax.result_info = "result[0]"}, tensor<5xbf16> {jax.result_info = "result[1]"}) {
    %cst = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [0] : (tensor<5x7xbf16>, tensor<bf16>) -> tensor<7xbf16>
    %1 = call @_ptp(%arg0) : (tensor<5x7xbf16>) -> tensor<5xbf16>
    return %0, %1 : tensor<7xbf16>, tensor<5xbf16>
  }
  func.func private @_ptp(%arg0: tensor<5x7xbf16>) -> tensor<5xbf16> {
    %cst = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<5x7xbf16>, tensor<bf16>) -> tensor<5xbf16>
    %cst_0 = stablehlo.constant dense<0x7F80> : tensor<bf16>
    %1 = stablehlo.reduce(%arg0 init: %cst_0) applies stablehlo.minimum across dimensions = [1] : (tensor<5x7xbf16>, tensor<bf16>) -> tensor<5xbf16>
    %2 = stablehlo.subtract %0, %1 : tensor<5xbf16>
    return %2 : tensor<5xbf16>
  }
}
